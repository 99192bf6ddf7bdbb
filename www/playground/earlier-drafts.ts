// A tab that was open before an upgrade has its drafts in session storage, as link parameters by problem.
import type { Params } from "../link/format";
import { EXAMPLES } from "./examples";
import { FIRST_STATE, type PageState } from "./state/page";
import { openLink } from "./state/travel";

export function withEarlierDrafts(): PageState {
  try {
    let { workspaces, outputs } = FIRST_STATE;
    for (const problem of Object.keys(EXAMPLES)) {
      const draft = sessionStorage.getItem(`probdp tab ${problem}`);
      if (draft)
        ({ workspaces } = openLink(
          { ...FIRST_STATE, workspaces },
          { ...(JSON.parse(draft) as Params), lesson: undefined },
        ));
      for (const name of [`${problem} tests`, `${problem} input`]) {
        const output = sessionStorage.getItem(`probdp output ${name}`);
        if (output) outputs = { ...outputs, [name]: output };
      }
    }
    return { ...FIRST_STATE, workspaces, outputs };
  } catch {
    return FIRST_STATE;
  }
}
