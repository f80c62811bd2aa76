export const tagOf = (kindName: string): string => `knight-${kindName}`;
