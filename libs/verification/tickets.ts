// The support tickets that a day is expected to bring.
import { PPM } from '#protocol';
import type { Context } from './verifier.js';

/** Self-serve customers, and each live account as its tier's `supportLoad`. */
export function supportedCustomers({ registers }: Context): number {
  return registers.batches.customers + registers.accounts.supportLoad;
}

/** Not rounded, and at the latest quality that the registers hold. */
export function expectedTickets(context: Context): number {
  const { support, upkeep } = context.spec.service;
  const { shifts, qualityPpm, day } = context.registers;
  const usual = (supportedCustomers(context) * (support.monthlyTicketsPpm / PPM) * 12) / 365;
  const flaws = 1 + (upkeep.ticketsPpm / PPM) * (1 - qualityPpm / PPM);
  return usual * (shifts.driverPpm('tickets', undefined, day) / PPM) * flaws;
}
