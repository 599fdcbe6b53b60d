export interface DragData {
  type?: string;
  uuid?: string;
}

export function setDragData(event: DragEvent, data: DragData) {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Anything can be dropped on a page, so what is not a JSON object reads as empty. */
export function getDragEventData(event: DragEvent): DragData {
  try {
    return { ...JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") };
  } catch {
    return {};
  }
}

export function makeDraggable(element: HTMLElement, data: DragData) {
  element.draggable = true;
  element.addEventListener("dragstart", (event) => setDragData(event, data));
}

export function acceptDrops(element: HTMLElement, onDrop: (data: DragData, event: DragEvent) => unknown) {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    onDrop(getDragEventData(event), event);
  });
}
