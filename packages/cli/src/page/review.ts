import type { FileRecord } from "../report/record.js";

/** The report page's script. Its source text goes into the page, so it may use nothing from outside itself. */
export function review(): void {
  const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
  const records: FileRecord[] = JSON.parse(byId("records").textContent ?? "");
  const search = byId<HTMLInputElement>("search");
  const category = byId<HTMLSelectElement>("category");
  const needy = byId<HTMLInputElement>("needy");
  const rows = [...document.querySelectorAll<HTMLTableRowElement>("#files tbody tr")];

  const filter = (): void => {
    const wanted = search.value.toLowerCase();
    for (const row of rows) {
      const matches = (row.textContent ?? "").toLowerCase().includes(wanted);
      const inCategory = category.value === "" || row.cells[1].textContent === category.value;
      row.hidden = !matches || !inCategory || (needy.checked && row.cells[5].textContent === "");
    }
    byId("shown").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  };
  byId("filters").addEventListener("input", filter);
  filter();

  const chosen = (): HTMLInputElement[] => [...document.querySelectorAll<HTMLInputElement>(".reading :checked")];
  document.addEventListener("change", () => {
    if (byId("chosen")) byId("chosen").textContent = String(chosen().length);
  });
  byId("save").addEventListener("click", () => {
    for (const { name, value } of chosen()) records[Number(name)].choice = value;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(records.map((record) => `${JSON.stringify(record)}\n`)));
    link.download = "encsense-report.jsonl";
    link.click();
  });
}
