import { nothing } from "lit";
import type { Context } from "../context";

export class CheckCard {
  button(_context: Context): unknown {
    return nothing;
  }

  render(_context: Context): unknown {
    return nothing;
  }
}
