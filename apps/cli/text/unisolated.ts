/** Said beside every result on that track. */
export const UNISOLATED =
  "The agent was unisolated: it could have read this machine's files, the hidden world among them.";
