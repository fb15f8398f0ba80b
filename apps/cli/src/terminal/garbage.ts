/**
 * For a command that keeps much. With memory to spare, V8 lets garbage grow to three times what is
 * kept. A lower share saves memory and costs time.
 */
export function limitGarbage(percent: number): void {
  process.getBuiltinModule("node:v8").setFlagsFromString(`--heap-growing-percent=${percent}`);
}
