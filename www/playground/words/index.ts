import type { Language } from "../../engine/error";
import { en } from "./en";
import { ko } from "./ko";

/** What the playground says around its figure. */
export type PageWords = typeof en;

export const PAGE_WORDS: Record<Language, PageWords> = { en, ko };
