import { count } from "../../words/count";
import type { PageWords } from "./index";

export const ko: PageWords = {
  tagline: "한 턴씩 따라가는 확률 DP",
  problems: "문제",
  otherLanguage: "English",
  theme: { light: "밝은 테마로 바꾸기", dark: "어두운 테마로 바꾸기" },
  rules: {
    mukjjippa:
      "이기는 손을 낸 사람이 다음 턴의 공격자가 되고, 같은 손이 나오면 공격자가 이깁니다. 손은 그 턴의 가중치에 따라 고릅니다.",
    vampiros:
      "매 턴 주사위를 굴려 AT 이하면 플레이어 1이, 아니면 플레이어 2가 상대의 HP를 D만큼 빼앗습니다. HP가 0 이하가 되면 집니다.",
  },
  credit: {
    mukjjippa: "출처: 2024 KAIST 14th ICPC Mock Competition",
    vampiros: "출처: 2008 Maratona de Programação da SBC",
  },
  keys: "단축키: ← → 한 턴 이동, Space 재생, Home·End 처음과 끝, +·− 확대와 축소",
  link: {
    damaged: "링크가 손상되었습니다. 복사하다 잘렸을 수 있습니다. 읽을 수 있는 부분만 쓰고 나머지는 예제로 채웠습니다.",
    newer: "더 새로운 버전의 probdp에서 만든 링크입니다. 최신 버전에서 열어 주세요. 대신 예제를 보여 드립니다.",
    tooLarge: "이 링크는 압축을 풀면 한도인 128 MB를 넘습니다. 대신 예제를 보여 드립니다.",
    tooLong: "입력이 너무 길어 링크에 담을 수 없습니다. 주소에는 입력이 빠져 있습니다.",
    inputLeftOut: "입력이 너무 길어 이 링크에 담기지 않았습니다. 파일을 따로 받아 주세요. 대신 예제를 보여 드립니다.",
  },
  views: "보기",
  viewNames: {
    answer: "답",
    timeline: "턴에 따른 분포",
    bars: "이번 턴",
    diagram: "상태와 흐름",
    heat: "히트맵",
    ending: "끝나는 시점",
    table: "DP 표",
  },
  examplesTitle: "예제",
  examples: {
    habits: ["두 사람의 버릇", "A는 손을 돌려 가며 내고, B는 반쯤 따라 합니다."],
    certain: ["공식 예제 1", "운이 끼어들 틈 없이 A가 공격하고 이깁니다."],
    even: ["공식 예제 2", "답은 1/9이고, 출력은 443664157입니다."],
    order: ["입력 순서 확인", "A와 B의 줄을 번갈아 읽으면 여기서 틀립니다."],
    long: ["길고 공평한 승부", "진행 중일 확률이 턴마다 3분의 1씩 줄어듭니다."],
    stubborn: ["둘 다 묵만 고집", "한참 비기다가, 먼저 공격한 쪽이 대개 이깁니다."],
    drain: ["공식 예제 4", "D = 4라서 두 대씩만 버티는 싸움이 됩니다."],
    samples: ["공식 예제 전체", "케이스 네 개 중 하나를 골라 그립니다."],
    tie: ["반올림 경계", "정확히 43.75%인데 DP는 아래에서 다가갑니다."],
    loaded: ["체력 대 운", "HP가 다섯 배여도 AT 2를 메우지 못합니다."],
    slow: ["1,000라운드로는 부족", "답은 50%인데 중간에 끊으면 11.4%가 나옵니다."],
    roulette: ["룰렛", "38칸 중 18칸. 작은 차이도 쌓이면 큽니다."],
  },
  paste: {
    title: "붙여넣기 또는 파일 열기",
    label: "채점 형식의 입력이나 표",
    open: "파일 열기…",
    drop: "페이지에 끌어다 놓아도 됩니다",
    large: (megabytes) => `입력이 ${megabytes} MB라 여기에 표시하지 않습니다. 붙여넣거나 입력하면 바뀝니다.`,
    reading: "읽는 중…",
    unreadable: "파일을 읽지 못했습니다.",
    readAs: (parts) => `이렇게 읽었습니다: ${parts.join(" · ")}`,
    judgeText: "채점 형식",
    table: {
      space: "공백으로 나눈 표",
      tab: "탭으로 나눈 표",
      comma: "쉼표로 나눈 표",
      semicolon: "세미콜론으로 나눈 표",
      pipe: "마크다운 표",
    },
    titles: (lines) => `제목 ${lines}줄 건너뜀`,
    turnColumn: "첫 열은 번호",
    columns: (names, header) => `${header ? "머리글에 따라" : "머리글이 없어"} 열 순서는 ${names}`,
  },
  cases: {
    title: (cases) => `케이스 ${count(cases)}개`,
    copy: "출력 복사",
    earlier: "앞쪽 케이스",
    later: "뒤쪽 케이스",
  },
};
