// Fetches the lesson file that the address names.

export const MOST_LESSON_BYTES = 1_000_000;

/** @param {string} name */
export const isLesson = (name) => /\.toml$/i.test(name);

/** Gives nothing for a file that is absent or on another host. The lab then says that it knows no such lesson. */
export async function fetchLesson() {
  const settings = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  const name = settings.getAll("lesson").at(-1) ?? "";
  if (!isLesson(name) || settings.has("script")) return undefined;
  try {
    const response = await fetch(name, { mode: "same-origin", cache: "no-cache" });
    const file = await response.blob();
    return response.ok && file.size <= MOST_LESSON_BYTES ? await file.text() : undefined;
  } catch {
    return undefined;
  }
}
