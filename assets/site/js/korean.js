// What search must know of Korean: particles, and syllables that are still being typed.

// biome-ignore lint/correctness/noUnusedVariables: query.js uses it
const gridbookKorean = (() => {
  const particles =
    `이란 란 이라는 라는 이라고 라고 이랑 랑 은 는 이 가 을 를 의 에 에서 에게 와 과 도 만 으로 로
    부터 까지 보다 처럼 이나 나 이다 입니다 인가요 인가 이에요 예요 이야 하기 하는
    에는 에도 에서는 에서도 에서의 으로는 로는 와의 과의 들 들은 들이 들을 들의`.split(/\s+/);

  /** Returns a word without its particle, in each way that leaves two letters, or one that a question is about.
   * @param {string} word */
  const stems = (word) =>
    particles
      .filter((particle) => word.endsWith(particle))
      .map((particle) => word.slice(0, -particle.length))
      .filter((stem) => /..|\w/u.test(stem) || (/^[^이](이?란|이?라는)$/u.test(word) && stem));

  // The keys of each part of a syllable, in the order of Unicode.
  const initials = [..."ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"];
  const vowels =
    "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ".split(" ");
  const finals =
    " ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(
      " ",
    );

  /** Returns the keys that type a text, but for its spaces. @param {string} text */
  const keys = (text) =>
    text.replace(/\s/g, "").replace(/[가-힣]/g, (syllable) => {
      const n = syllable.charCodeAt(0) - 0xac00;
      return initials[Math.floor(n / 588)] + vowels[Math.floor(n / 28) % 21] + finals[n % 28];
    });

  /** Returns the words of a text that one may be on the way to, as 사잌 is to 사이클.
   * @param {string} word @param {string} text */
  function completions(word, text) {
    if (!/^[가-힣]*[가-힣ㄱ-ㅎ]$/.test(word) || /^[ㄱ-ㅎ]$/.test(word)) return [];
    const done = [...word.slice(0, -1)].map((syllable) => `${syllable} ?`).join("");
    const typed = keys(word);
    const found = new Set();
    for (const { 1: start, 2: next } of text.matchAll(
      new RegExp(`(?=(${done}[가-힣])( ?[가-힣]|))`, "g"),
    ))
      found.add([start, start + next].find((full) => keys(full).startsWith(typed)));
    return /** @type {string[]} */ ([...found].filter(Boolean).slice(0, 12));
  }

  return { stems, completions };
})();
