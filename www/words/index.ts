import type { Language } from "../engine/error";
import { en } from "./en";
import { ko } from "./ko";

/** What a figure says. English sets the keys, so one missing in another language is a type error. */
export type Words = typeof en;

export const WORDS: Record<Language, Words> = { en, ko };

export function languageOf(tag: string): Language {
  return /^ko($|[-_])/i.test(tag) ? "ko" : "en";
}
