// Measures a page as it is laid out. layout.py evaluates this, and says what each part finds.
() => {
  const CONTROLS = "a[href], button, input, select, textarea, summary, [role=button]";
  const SLACK = 1.5;
  /** A longer word is a user's own, or a key, and may break where it must. */
  const LONGEST_WORD = 24;
  const root = document.documentElement;
  const screen = { left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight };
  const scope = [...document.querySelectorAll("dialog:modal")].pop() ?? document.body;
  const all = (selector, within = scope) => [...within.querySelectorAll(selector)];

  function remembered(compute) {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
  }
  const style = remembered((element) => getComputedStyle(element));
  const box = remembered((element) => element.getBoundingClientRect());

  /** The element and what it is laid out in, from the inside out. */
  const chain = remembered((element) => {
    const { position } = style(element);
    if (element === root || position === "fixed") return [element];
    return [
      element,
      ...chain((position === "absolute" && element.offsetParent) || element.parentElement),
    ];
  });

  const isShown = remembered(
    (element) =>
      !element.closest("svg") &&
      element.checkVisibility({ visibilityProperty: true }) &&
      !chain(element).some((each) => style(each).clipPath === "inset(50%)"),
  );
  const isPainted = (element) => style(element).backgroundColor !== "rgba(0, 0, 0, 0)";

  function name(element) {
    const label = element.getAttribute("aria-label") || element.name || element.textContent;
    const kind = element.id
      ? `#${element.id}`
      : [element.localName, ...element.classList].join(".");
    return `${kind} "${label.trim().replace(/\s+/g, " ").slice(0, 30)}"`;
  }

  const sticksOut = (inner, outer, [from, to], slack = SLACK) =>
    inner[from] < outer[from] - slack || inner[to] > outer[to] + slack;
  const [ACROSS, DOWN] = [
    ["left", "right", "overflowX"],
    ["top", "bottom", "overflowY"],
  ];

  function common(a, b) {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
  }

  /** As much of a rectangle of this element's as is not cut off or scrolled away. */
  const inSight = (element, rectangle) =>
    chain(element)
      .slice(1)
      .filter((each) => style(each).overflow !== "visible" && !each.contains(document.body))
      .reduce((seen, each) => common(seen, box(each)), rectangle);

  function* sideways() {
    if (root.scrollWidth > root.clientWidth) {
      const wide = all("*", document.body).filter((each) => box(each).right > screen.right + 0.5);
      yield `scrolls sideways: the page, for ${name(wide.findLast(isShown) ?? document.body)}`;
    }
    for (const each of [scope, ...all(":not(svg *, input, textarea)")]) {
      if (each.scrollWidth <= each.clientWidth + 1 || !isShown(each)) continue;
      if (/auto|scroll/.test(style(each).overflowX)) yield `scrolls sideways: ${name(each)}`;
    }
  }

  /** What cuts this line of text off, or what it spills out of. */
  function tooSmall(element, line) {
    for (const axis of [ACROSS, DOWN]) {
      // A line's box is taller than its letters, by much in Devanagari.
      const slack = axis === DOWN ? line.height * 0.3 : SLACK;
      let framed = false;
      for (const each of chain(element)) {
        const { display, [axis[2]]: overflow } = style(each);
        if (/auto|scroll/.test(overflow) || each.contains(document.body)) break;
        if (display === "inline" || display === "contents") continue;
        const isFrame = !framed && (isPainted(each) || each.matches(CONTROLS));
        if ((isFrame || overflow !== "visible") && sticksOut(line, box(each), axis, slack))
          return each;
        // A badge or a bubble may sit on the edge of what it belongs to.
        framed ||= isFrame || style(each).position === "absolute";
      }
    }
    return sticksOut(line, screen, ACROSS) ? root : null;
  }

  function* words() {
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const lines = () => [...range.getClientRects()].filter((line) => line.width > 0.5);
    while (texts.nextNode()) {
      const { data, parentElement: parent } = texts.currentNode;
      if (!data.trim() || parent.closest("select, textarea") || !isShown(parent)) continue;
      range.selectNodeContents(texts.currentNode);
      const whole = lines();
      const frame = whole.map((line) => tooSmall(parent, line)).find(Boolean);
      if (frame)
        yield `clipped: "${data.trim().slice(0, 40)}" in ${frame === root ? "the screen" : name(frame)}`;
      if (whole.length < 2 || parent.closest("code")) continue;
      for (const { 0: word, index } of data.matchAll(/[\p{L}\p{M}\p{N}]{2,}/gu)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const [first, ...rest] = lines();
        const isBroken = rest.some((part) => part.top > first.top + first.height / 2);
        if (isBroken && word.length <= LONGEST_WORD) yield `broken: "${word}" in ${name(parent)}`;
      }
    }
  }

  /** The browser draws these words itself, so they are measured apart. */
  function* fields() {
    const pen = document.createElement("canvas").getContext("2d");
    for (const field of all("select, input:placeholder-shown").filter(isShown)) {
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, opacity } = style(field);
      const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      if (opacity !== "0" && pen.measureText(text).width > room + SLACK)
        yield `clipped: "${text}" in ${name(field)}`;
    }
  }

  const isRaised = (element) =>
    /fixed|sticky|absolute/.test(style(element).position) || style(element).zIndex !== "auto";

  /** A sheet or a sticky bar hides what is under it on purpose. */
  const layer = (control) =>
    chain(control)
      .slice(1)
      .find((each) => isRaised(each) && isPainted(each));

  function* overlaps() {
    const controls = all(CONTROLS).filter(isShown);
    const parts = controls.flatMap((control) =>
      [...control.getClientRects()].map((part) => [
        control,
        inSight(control, part),
        layer(control),
      ]),
    );
    for (const [number, [one, here, over]] of parts.entries()) {
      if (sticksOut(here, screen, ACROSS)) yield `clipped: ${name(one)} in the screen`;
      for (const [other, there, under] of parts.slice(number + 1)) {
        const { left, top, right, bottom } = common(here, there);
        if (right - left <= 2 * SLACK || bottom - top <= 2 * SLACK || over !== under) continue;
        if (!one.contains(other)) yield `overlap: ${name(one)} and ${name(other)}`;
      }
    }
  }

  /** By what each is and says, as the page may draw it anew. */
  function places(landmarks) {
    const found = {};
    for (const each of all(`${CONTROLS}, ${landmarks}`, document.body).filter(isShown)) {
      const { x, y, width, height } = box(each);
      const key = each.id ? `#${each.id}` : each.matches(CONTROLS) ? name(each) : each.classList[0];
      let count = 1;
      while (`${key} (${count})` in found) count += 1;
      found[`${key} (${count})`] = [x + scrollX, y + scrollY, width, height].map(Math.round);
    }
    return found;
  }

  function* outOfSight(needed) {
    const extra = root.scrollHeight - root.clientHeight;
    if (extra > 0) yield `does not fit: the page scrolls by ${extra} px`;
    for (const selector of needed) {
      const shown = all(selector).filter(isShown);
      if (!shown.length) yield `does not fit: there is no ${selector}`;
      for (const each of shown) {
        const seen = common(inSight(each, box(each)), screen);
        const isCut = [ACROSS, DOWN].some((axis) => sticksOut(box(each), seen, axis));
        if (isCut) yield `does not fit: ${name(each)}`;
      }
    }
  }

  return {
    faults: () => [...new Set([...sideways(), ...words(), ...fields(), ...overlaps()])],
    outOfSight: (needed) => [...outOfSight(needed)],
    places,
  };
};
