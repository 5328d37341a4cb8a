// Reads of the corpus's tasks.
import { useQuery } from '@tanstack/react-query';
import { useApi } from './control';
import { liveKey } from './live-key';

export function useTasks() {
  const { control } = useApi();
  return useQuery({ queryKey: [...liveKey.all, 'tasks'], queryFn: () => control.tasks() });
}

export function useTask(id: string) {
  const { control } = useApi();
  return useQuery({ queryKey: [...liveKey.all, 'task', id], queryFn: () => control.task(id) });
}
