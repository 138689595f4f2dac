import { browserStore, useStored } from "../../shared/storage";

export function recall<T>(name: string, otherwise: T): T {
  return browserStore.get(`contig.desk.${name}`, otherwise);
}

export function remember<T>(name: string, value: T): void {
  browserStore.set(`contig.desk.${name}`, value);
}

export function useRemembered<T>(name: string, otherwise: T): [T, (value: T) => void] {
  return useStored(browserStore, `contig.desk.${name}`, otherwise);
}
