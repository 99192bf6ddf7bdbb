// Presenting: the figure alone on the whole screen, in large type.
import { html, nothing, type TemplateResult } from "lit";
import { clamp } from "../figure/settings";
import type { Context, PageSettings } from "./context";

/** How much to enlarge everything. A very wide window gets a little of that even outside a presentation. */
export function scaleFor({ present, lesson }: PageSettings): number {
  // A lesson's text needs the height that the last bit of enlargement would take.
  const least = innerWidth < 700 ? 1 : lesson ? 1.1 : 1.3;
  const scale = present
    ? clamp(Math.min(innerWidth / 900, innerHeight / 760), least, 3)
    : clamp(innerWidth / 1600, 1, 2);
  return Math.round(scale * 20) / 20;
}

function setPresenting({ changePage }: Context, on: boolean): void {
  changePage({ present: on ? "1" : undefined });
  // Full screen can be refused, and the window then serves.
  if (on) document.documentElement.requestFullscreen?.().catch(() => undefined);
  else if (document.fullscreenElement) void document.exitFullscreen();
}

export function presentButton(context: Context): TemplateResult {
  const { page, say, settings, change } = context;
  const inputs = html`<button type="button" aria-pressed=${settings.editable !== undefined}
    @click=${() => change({ editable: settings.editable === undefined ? "" : undefined })}>${say.present.inputs}</button>`;
  return html`${page.present ? [inputs, hideButton(context)] : nothing}
    <button type="button" class="present" @click=${() => setPresenting(context, !page.present)}>${page.present ? say.present.leave : say.present.start}</button>`;
}

/** Hides the answer and every row after the current one. */
export function hideButton({ settings, say, change }: Context): TemplateResult {
  const hidden = settings.reveal !== undefined;
  return html`<button type="button" aria-pressed=${hidden} @click=${() => change({ reveal: hidden ? undefined : (settings.turn ?? "0") })}>${say.present.hide}</button>`;
}

/** Escape leaves a field, or else the presentation. With no lesson to page through, a clicker's keys step through the turns. */
export function handlePresentingKey(event: KeyboardEvent, context: Context): void {
  if (!context.page.present || event.defaultPrevented) return;
  const [target] = event.composedPath();
  const field = target instanceof HTMLElement && target.matches("input:not([type]), textarea") ? target : undefined;
  if (event.key === "Escape" && field) field.blur();
  else if (event.key === "Escape") setPresenting(context, false);
  const key = new Map([
    ["PageDown", "ArrowRight"],
    ["PageUp", "ArrowLeft"],
  ]).get(event.key);
  if (!key) return;
  event.preventDefault();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
}
