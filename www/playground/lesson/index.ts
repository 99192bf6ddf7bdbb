import { nothing } from "lit";
import type { Context } from "../context";

export class LessonCard {
  button(_context: Context): unknown {
    return nothing;
  }

  render(_context: Context): unknown {
    return nothing;
  }

  handleKey(_event: KeyboardEvent, _context: Context): void {}
}
