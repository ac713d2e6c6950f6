// All text reaches the page through here, as text nodes, and never as markup.
type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function button(className: string, press: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", press);
  return made;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Tells the visitor of a problem, or with no text takes the notice down. */
export function notify(text: string): void {
  byId("notice").textContent = text;
}

/** On a touch screen, focusing a field raises a keyboard over half of the page. */
export function focusUnlessTouch(field: HTMLElement): void {
  if (!matchMedia("(pointer: coarse)").matches) field.focus({ preventScroll: true });
}

export function start(main: () => Promise<void>): void {
  main().then(
    () => document.body.removeAttribute("aria-busy"),
    (error: unknown) => notify(`This page could not start. ${error}`),
  );
}
