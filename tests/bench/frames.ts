/** Scrolls by this many pixels a frame, and gives the milliseconds between frames. */
export const timeFrames = (scroller, step: number) =>
  scroller.evaluate(async (element, pixels) => {
    const gaps = [];
    let last = await new Promise(requestAnimationFrame);
    while (gaps.length < 600) {
      element.scrollTop += pixels;
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
    return gaps.sort((a, b) => a - b);
  }, step);
