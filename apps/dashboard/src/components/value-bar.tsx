// An amount as a bar, against the largest of those beside it.
import { placeIn } from '@/lib/scale';

export function ValueBar({ value, most, fill }: { value: number; most: number; fill: string }) {
  return (
    <div className="bg-muted h-1.5 rounded-full">
      <div className={`h-full rounded-full ${fill}`} style={{ width: placeIn([0, most], value) }} />
    </div>
  );
}
