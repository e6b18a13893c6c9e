// Runs a deck: one slide at a time, with its steps, notes and address.
(() => {
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const slides = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".gb-slide")]);
  if (!slides.length) return;
  const stage = byId("gb-stage");
  const panel = byId("gb-speaker");
  const started = Date.now();
  let current = 0;
  /** @type {Window | null} */
  let speaker = null;

  /** A step is an answer to open, or the parts of one fragment.
   * @typedef {HTMLDetailsElement | Element[]} Step */

  /** @type {Step[][]} each slide's steps, read before any part is moved */
  const steps = slides.map((slide) => {
    const parts = [...slide.querySelectorAll(".gb-part")];
    const numbers = new Set(parts.map((part) => part.getAttribute("data-step")));
    return [...numbers].flatMap((number) => {
      const group = parts.filter((part) => part.getAttribute("data-step") === number);
      const answers = group
        .flatMap((part) => [...part.querySelectorAll("details")])
        .filter((details) => !details.open && !details.closest(".gb-fold, .gb-wide"));
      return number === "0" ? answers : [group, ...answers];
    });
  });

  /** @param {Step} step */
  const isShown = (step) =>
    Array.isArray(step) ? !step[0].classList.contains("gb-waiting") : step.open;

  /** @param {Step} step
   * @param {boolean} shown */
  function setShown(step, shown) {
    if (!Array.isArray(step)) step.open = shown;
    else for (const part of step) part.classList.toggle("gb-waiting", !shown);
  }

  let fittedHeight = 0;
  const height = () => slides[current].querySelector(".gb-slide-body")?.clientHeight ?? 0;

  function fit() {
    gridbookFit(slides[current]);
    fittedHeight = height();
  }

  function overflows() {
    const frame = /** @type {Element} */ (slides[current].querySelector(".gb-frame"));
    return frame.scrollHeight > frame.clientHeight;
  }

  // A picture or plugin that loads changes the room that a slide needs.
  const growth = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      const shrunk = slides[current].querySelector(".gb-wide") && height() < fittedHeight * 0.8;
      if (shrunk || (overflows() && height() !== fittedHeight)) fit();
    }),
  );

  /** Fits the next slide while the speaker talks, so that it comes at once. */
  function prepare() {
    const next = slides[current + 1];
    if (next && !next.dataset.scale) gridbookFit(next);
  }

  /** @param {number} index
   * @param {boolean} revealed whether its steps are all shown, or none */
  function show(index, revealed) {
    slides[current].classList.remove("gb-current");
    current = Math.min(Math.max(index, 0), slides.length - 1);
    slides[current].classList.add("gb-current");
    for (const step of steps[current]) setShown(step, revealed);
    if (!slides[current].dataset.scale || slides[current].querySelector(".gb-wide") || overflows())
      fit();
    fittedHeight = height();
    setTimeout(prepare, 400);
    growth.disconnect();
    for (const part of slides[current].querySelectorAll(".gb-part")) growth.observe(part);
    byId("gb-counter").textContent = `${current + 1} / ${slides.length}`;
    stage.style.setProperty("--progress", `${(100 * (current + 1)) / slides.length}%`);
    history.replaceState(null, "", `#${current + 1}`);
    showNotes();
  }

  function forward() {
    const step = steps[current].find((s) => !isShown(s));
    if (step) setShown(step, true);
    else if (current + 1 < slides.length) show(current + 1, false);
  }

  function back() {
    const step = steps[current].findLast(isShown);
    if (step) setShown(step, false);
    else if (current > 0) show(current - 1, true);
  }

  /** Goes to the slide that the address names, by its number or by an id on it. */
  function follow() {
    const fragment = location.hash.slice(1);
    if (/^\d*$/.test(fragment)) return show(Number(fragment) - 1, false);
    const id =
      new URLSearchParams(`id=${fragment.replace(/[+&]/g, encodeURIComponent)}`).get("id") ?? "";
    const index = slides.findIndex((slide) => slide.contains(document.getElementById(id)));
    if (index >= 0) show(index, true);
    else if (!/[?=]/.test(fragment))
      location.replace(byId("gb-back").getAttribute("href") + location.hash);
    else if (!slides[current].matches(".gb-current")) show(current, false);
  }

  function showNotes() {
    panel.innerHTML = slides[current].querySelector(".gb-notes")?.innerHTML ?? "<p>No notes.</p>";
    if (!speaker || speaker.closed) return;
    const minutes = Math.floor((Date.now() - started) / 60000);
    const next = slides[current + 1]?.querySelector(".gb-frame")?.textContent?.trim().slice(0, 200);
    speaker.document.body.innerHTML = `<p class="gb-label"></p>${panel.innerHTML}<hr><small></small>`;
    const { firstChild, lastChild } = speaker.document.body;
    if (firstChild)
      firstChild.textContent = `Slide ${current + 1} of ${slides.length} · ${minutes} min`;
    if (lastChild)
      lastChild.textContent = next === undefined ? "This is the last slide." : `Next: ${next}`;
  }

  function openSpeaker() {
    speaker = open("", "gridbook-speaker", "popup,width=640,height=480");
    if (!speaker) return;
    const sheet = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
    speaker.document.head.replaceChildren(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: sheet.href }),
    );
    speaker.document.title = "Speaker notes";
    speaker.document.body.className = "gb-text";
    speaker.document.body.style.padding = "0 1.5em";
    speaker.onkeydown = onKey;
    showNotes();
  }

  function resize() {
    const room = innerHeight - (panel.hidden ? 0 : panel.offsetHeight);
    const scale = Math.min(innerWidth / 1280, room / 720);
    const [x, y] = [(innerWidth - 1280 * scale) / 2, (room - 720 * scale) / 2];
    // A transform, even one that changes nothing, would confine a plugin's fixed elements.
    const whole = scale === 1 && x === 0 && y === 0;
    stage.style.setProperty("--fit", whole ? "none" : `translate(${x}px, ${y}px) scale(${scale})`);
  }

  /** @type {Record<string, () => void>} by key */
  const commands = {
    ArrowRight: forward,
    ArrowDown: forward,
    PageDown: forward,
    " ": forward,
    ArrowLeft: back,
    ArrowUp: back,
    PageUp: back,
    Home: () => show(0, false),
    End: () => show(slides.length - 1, true),
    "?": () => byId("gb-help").togglePopover(),
    h: () =>
      slides[current]
        .querySelector(".gb-part:not(.gb-waiting) .gb-fold:not([open])")
        ?.setAttribute("open", ""),
    n: () => {
      panel.hidden = !panel.hidden;
      resize();
    },
    s: openSpeaker,
    f: () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
    t: () => byId("gb-theme").click(),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const owned =
      event.key === " " ? "input, textarea, select, button, summary" : "input, textarea, select";
    if (
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      target.closest(owned)
    )
      return;
    // With a Korean or other non-Latin layout, a letter is known by its place.
    const key =
      /^[ -~]+$/.test(event.key) && event.key !== "Process" ? event.key : event.code.slice(3);
    const command =
      event.key === " " && event.shiftKey ? back : (commands[key] ?? commands[key.toLowerCase()]);
    if (!command) return;
    event.preventDefault();
    command();
  }

  let touchX = Number.NaN;
  stage.addEventListener(
    "touchstart",
    ({ target, touches }) => {
      const free = touches.length === 1 && target instanceof Element && !target.closest(".gb-wide");
      touchX = free ? touches[0].clientX : Number.NaN;
    },
    { passive: true },
  );
  stage.addEventListener("touchend", ({ changedTouches }) => {
    const moved = changedTouches[0].clientX - touchX;
    if (moved < -60) forward();
    else if (moved > 60) back();
  });
  stage.addEventListener(
    "toggle",
    ({ target }) => {
      if (target instanceof Element && target.matches(".gb-fold")) fit();
    },
    true,
  );
  byId("gb-next").addEventListener("click", forward);
  byId("gb-previous").addEventListener("click", back);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", follow);
  addEventListener("resize", resize);
  addEventListener("load", () => {
    for (const slide of slides) delete slide.dataset.scale; // the pictures' sizes are known only now
    fit();
  });
  addEventListener("pagehide", () => speaker?.close());
  addEventListener("beforeprint", () => {
    for (const slide of slides) gridbookFit(slide);
  });
  resize();
  follow();
})();
