/** Joins the class names that apply: `cx("card", chosen && "chosen")`. */
export const cx = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(" ");
