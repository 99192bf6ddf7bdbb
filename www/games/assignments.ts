// A state's name as it is written in a link or an attribute: `a=1 p=[2, 1]`.

const ASSIGNMENT = /([^\s=,[\]]+)\s*=\s*(\[[^\]]*\]|[^\s=,[\]]+)[\s,]*/gy;

/** Each name with its value, unless the text holds anything else. */
export function readAssignments(text: string): [name: string, value: string][] | undefined {
  const found = [...text.replaceAll("−", "-").matchAll(ASSIGNMENT)];
  const isWhole = found.reduce((length, [match]) => length + match.length, 0) === text.length;
  return isWhole ? found.map(([, name = "", value = ""]) => [name, value]) : undefined;
}
