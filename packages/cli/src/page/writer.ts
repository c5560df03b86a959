/** The page that `scan --html` writes, fed file by file. */
import { writeFile } from "node:fs/promises";
import { findReadings } from "#core/internal";
import type { Content } from "../files/content.js";
import { systemPath } from "../files/names.js";
import { type FileRecord, type Problem, Tally } from "../report/record.js";
import { type ReviewedFile, reportPage } from "./report.js";

export { isReportPage } from "./report.js";

export class ReviewPage {
  private readonly files: ReviewedFile[] = [];
  private readonly tally = new Tally();

  /** `content` is undefined for a file that could not be read. */
  async add(record: FileRecord, problem: Problem | undefined, content: Content | undefined): Promise<void> {
    const { candidates, confidence } = record.mixed ?? record;
    const open = content && problem && confidence < record.minConfidence && (record.mixed || !record.malformed);
    const readings = open ? await content.run(findReadings(candidates, Boolean(record.mixed))) : [];
    this.files.push({ record, problem, readings });
    this.tally.add(record);
  }

  async save(path: string): Promise<void> {
    await writeFile(systemPath(path), reportPage(this.files, this.tally));
  }
}
