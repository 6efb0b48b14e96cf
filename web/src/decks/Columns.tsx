/** The top of a file as a table, with the choices that say how to read it. */

import { useText } from "../i18n";
import { cx, Toggle } from "../ui";
import type { Column, Kind } from "./api";
import { TEXT } from "./text";
import type { Choices, Reading } from "./types.gen";

const OFFERED: Record<Kind, Column[]> = {
  characters: ["name", "surname", "hint", "traits", "young", "skip"],
  words: ["word", "skip"],
};

interface ColumnsProps {
  reading: Reading;
  /** What the host has chosen, which the reading may not reflect yet. */
  chosen: Partial<Choices>;
  onChoose: (chosen: Partial<Choices>) => void;
}

export function Columns({ reading, chosen, onChoose }: ColumnsProps) {
  const t = useText(TEXT);
  const { header, separator, encoding, sheet, ...rest } = { ...reading.choices, ...chosen };
  const columns = rest.columns ?? [];
  const offered = OFFERED[reading.kind].map((column) => [column, t.columns[column]] as const);

  function assign(at: number, column: Column) {
    // The names move to the new column. Any other choice may be shared, and is joined.
    const moved = (old: Column) => (column === "name" && old === "name" ? "skip" : old);
    const next = columns.map((old, index) => (index === at ? column : moved(old)));
    onChoose({ ...chosen, columns: next });
  }

  return (
    <>
      {sheet && reading.sheets.length > 1 && (
        <Select
          label={t.sheet}
          options={reading.sheets.map((name) => [name, name])}
          value={sheet}
          onChange={(sheet) => onChoose({ sheet })}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="deck-table paper" aria-label={t.firstRows} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column, at) => (
                <th key={at} scope="col" class={cx(column === "skip" && "deck-skipped")}>
                  <Select
                    label={t.column(at + 1)}
                    hideLabel
                    options={offered}
                    value={column}
                    onChange={(column) => assign(at, column)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody translate={false}>
            {reading.table.map((cells, row) => (
              <tr key={row} class={cx(header && row === 0 && "deck-header")}>
                {columns.map((column, at) => (
                  <td key={at} dir="auto" class={cx(column === "skip" && "deck-skipped")}>
                    {cells[at]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {columns.length > 3 && <p class="help">{t.columnCount(columns.length)}</p>}
      <Toggle
        label={t.firstIsHeader}
        value={!!header}
        onChange={(header) => onChoose({ ...chosen, header })}
      />
      {separator && (columns.length > 1 || /[,;|]/.test(reading.table.join(" ").trim())) && (
        <Select
          label={t.separator}
          options={entries(t.separators)}
          value={separator}
          onChange={(separator) => onChoose({ encoding, separator })}
        />
      )}
      {encoding && (
        <Select
          label={t.encoding}
          options={entries(t.encodings)}
          value={encoding}
          onChange={(encoding) => onChoose({ ...chosen, encoding })}
        />
      )}
    </>
  );
}

const entries = <T extends string>(labels: Record<T, string>) =>
  Object.entries(labels) as [T, string][];

interface SelectProps<T> {
  label: string;
  hideLabel?: boolean;
  options: readonly (readonly [T, string])[];
  value: T;
  onChange: (value: T) => void;
}

function Select<T extends string>({ label, hideLabel, options, value, onChange }: SelectProps<T>) {
  return (
    <label class="deck-select">
      <span class={hideLabel ? "sr-only" : "label"}>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as T)}
      >
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
