// The remarks under a drawing, which say how to read it and what it leaves out.
import type { Scene } from "../scene/scene";

/** Those that apply, as one text. */
export function joinRemarks(...remarks: (string | false | undefined)[]): string {
  return remarks.filter(Boolean).join(" ");
}

/** Says so if a view has room for only `shown` of the states. */
export function someStatesRemark({ words, about }: Scene, shown: number): string {
  return shown < about.states ? words.someStates(shown, about.states) : "";
}

export function residuesRemark({ words, number, about }: Scene): string {
  return number === "mod" ? words.residues(about.modulus) : "";
}
