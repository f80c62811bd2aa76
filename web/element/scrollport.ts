// Finds the box in which an element scrolls, on a page that may scroll its window or some box of its own.

export interface Scrollport {
  /** The box that scrolls, unless that is the window. */
  box?: Element;
  /** The window's pixel at which a sticky box with no offset comes to rest. */
  top: number;
  /** The pixels below that which the page's own header covers, as it says by `scroll-padding-top`. */
  covered: number;
  /** Whether a box that hides its overflow, and does not scroll, keeps a sticky box from sticking. */
  defeatsSticky: boolean;
}

const parentOf = (element: Element): Element | null | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;

const overflowOf = (element: Element): string => getComputedStyle(element).overflowY;

/** The boxes around an element that a sticky box would stick in, from the nearest. */
function scrollContainersOf(element: Element): Element[] {
  const { documentElement: root, body } = element.ownerDocument;
  // The window takes the body's overflow, unless the root has one of its own.
  const outermost = overflowOf(root) === 'visible' ? body : root;
  const boxes: Element[] = [];
  for (let box = parentOf(element); box && box !== outermost && box !== root; box = parentOf(box)) {
    if (!['visible', 'clip'].includes(overflowOf(box))) boxes.push(box);
  }
  return boxes;
}

export function scrollportOf(element: Element): Scrollport {
  const boxes = scrollContainersOf(element);
  const box = boxes.find((one) => overflowOf(one) !== 'hidden' && one.scrollHeight > one.clientHeight + 1);
  const { paddingTop, scrollPaddingTop } = getComputedStyle(box ?? element.ownerDocument.documentElement);
  const padding = box ? Number.parseFloat(paddingTop) : 0;
  return {
    box,
    top: box ? box.getBoundingClientRect().top + box.clientTop + padding : 0,
    covered: Math.max(0, (scrollPaddingTop.endsWith('px') ? Number.parseFloat(scrollPaddingTop) : 0) - padding),
    defeatsSticky: boxes[0] !== box,
  };
}
