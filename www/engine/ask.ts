// The engine takes a question as data, and gives an answer of the same name. This pairs their types.
import * as wasm from "#wasm";
import type { Answer, Call, Question } from "./contract";
import { guarded } from "./error";
import { mapReply, type Reply } from "./slices";

type NamesOf<Union> = Union extends unknown ? keyof Union : never;
type Under<Union, Name extends string> = Union extends Record<Name, infer Content> ? Content : never;

export type QuestionName = NamesOf<Question>;
export type Asked<Name extends string> = Under<Question | Call, Name>;
export type AnswerTo<Name extends string> = Under<Answer, Name>;

function opened<Name extends NamesOf<Answer>>(name: Name, answer: Answer): AnswerTo<Name> {
  return (answer as Record<Name, AnswerTo<Name>>)[name];
}

/** Takes one slice of some work whose answer has this name. */
export function slice<Name extends NamesOf<Answer>>(name: Name, work: () => wasm.Reply): Reply<AnswerTo<Name>> {
  return mapReply(guarded(work), (answer) => opened(name, answer));
}

/** Asks what needs no run. */
export function call<Name extends NamesOf<Call>>(name: Name, asked: Asked<Name>): AnswerTo<Name> {
  return opened(
    name,
    guarded(() => wasm.call({ [name]: asked } as object as Call)),
  );
}
