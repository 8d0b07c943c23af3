/** Hears an event before the element that it is aimed at does. */
export function listenFirst<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, listener, { capture: true });
}
