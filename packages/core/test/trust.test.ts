/** Kinds of real input on which a detector is tempted to be sure and wrong, or to refuse what is plain. */
import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { detect } from "#core";
import { encodable, encode, joined, paragraphs, SENTENCES } from "../../../test/support.js";

/** "right" and "wrong" are sure answers. */
function verdictOn(text: string, encoding: string) {
  const bytes = encode(text, encoding);
  const detection = detect(bytes);
  if (detection.confidence < 0.95 || detection.malformed) return "unsure";
  return iconv.decode(bytes, detection.encoding as string) === text ? "right" : "wrong";
}

describe("is sure and right", () => {
  test.each([
    ["fractions", "Soak ¾ cup of beans in ½ gallon of water\r\n"],
    ["units", "analyte;limit\r\ncadmium;5 µg\r\n"],
    ["units in brackets", "Floor area (m²),Rooms\r\n84,3\r\n"],
    ["a section sign before a letter", "This follows from the definitions (see §F.3) given above.\n"],
    ["quotes round a code", "the spare part ‘KX450’ has been ordered\n"],
    ["an ellipsis in a usage line", "usage: pack [-v…] archive [member…]\n"],
    [
      "English words in quotes",
      "Die Befehle »start«, »stop«, »reload«, »status« und »show« prüfen »hosts« und »passwd« für später.\n",
    ],
    [
      "no-break spaces inside French quotes",
      ["fuzzy", "root", "dpkg", "show", "hold", "backup"]
        .map((word) => `L'état «\u00a0${word}\u00a0» a échoué\u00a0: %s\n`)
        .join(""),
    ],
    ["a heading with a rule under it", `Übersicht für Gäste\n${"—".repeat(40)}\n`],
    ["dashes in code", "// pages 14–19\nconst span = from + '–' + to;\n"],
    ["few accents, repeated", "Qualità\nPiù grande\nPiù piccolo\nSì\nMenù rapido\nCosì via\nLunedì\nMartedì\n"],
    ["Albanian", "Dritarja nuk mund të hapet për shkak të një gabimi.\n"],
    ["Afrikaans", "Die lêer kon nie geïnstalleer word nie, sê die program.\n"],
  ])("on %s in Latin-1", (_, text) => {
    expect(verdictOn(text, "windows-1252")).toBe("right");
  });

  test.each([
    ["Kurdish", "windows-1254", "Ji kerema xwe şîfreya xwe binivîse û paşê têkeve.\n"],
    ["Turkmen", "windows-1250", "Faýly açyp bolmady, täzeden synanyşyň.\n"],
    ["Urdu", "windows-1256", "براہ کرم اپنا نام درج کريں اور آگے بڑھيں\n"],
    ["Arabic with its vowels", "windows-1256", "ذَهَبَ الوَلَدُ إِلَى المَدْرَسَةِ صَبَاحًا\n"],
    [
      "a Russian name in English",
      "windows-1251",
      "The “quiet” release.\nIt’s thanks to Ирина Соколова for the patch.\n",
    ],
    ["names in camel case", "windows-1251", "СписокТоваров ОбщийМодуль ДатаНачалаПериода ЭлементСправочника\n"],
    ["a numbered word", "GBK", "附件1\n附件2\n附件3\n附件4\n附件5\n"],
    ["words with a common start", "GBK", "买方名称\n买方地址\n买方电话\n买方账号\n买方签章\n"],
  ])("on %s in %s", (_, encoding, text) => {
    expect(verdictOn(text, encoding)).toBe("right");
  });

  test.each([
    ["fra", "windows-1252", "ÿþý¤¦¨"],
    ["dan", "windows-1252", "sp®rgsmål"],
    ["dan", "windows-1252", "ÍNDRINGER"],
    ["rus", "windows-1251", "ЪЫЬџђ¤ЩЭ"],
    ["cmn_hans", "GBK", "龘靐齉"],
  ])("on a long text of %s with one word that is none", (code, encoding, word) => {
    const lines = encodable(paragraphs(code), encoding);
    const text = `${lines.join("\n")}\n`.repeat(8);
    expect(verdictOn(`${text}${word}\n${text}`, encoding)).toBe("right");
  });
});

describe("is never sure and wrong", () => {
  test.each([
    ["names upper-cased in ASCII only", "windows-1252", "4;MARINGá;PR\r\n5;BELéM;PA\r\n6;UBERLâNDIA;MG\r\n"],
    ["names from several languages", "windows-1250", "Authors:\nBenoît Lefébure\nJiří Kovář\nGünther Köhl\n"],
    ["a table of letters", "windows-1252", "Zeichen\nà á â ã ä å æ ç è é ê ë ì í î ï ð ñ ò ó ô õ ö ø ù ú û ü\n"],
    ...[..."—–•·"].map((sign) => [`a rule of ${sign}`, "windows-1252", `Contents\n${sign.repeat(40)}\nFirst steps\n`]),
    ["a run of accents", "windows-1252", "keyboard check: åäö\n"],
  ])("on %s", (_, encoding, text) => {
    expect(verdictOn(text, encoding)).not.toBe("wrong");
  });

  test.each([
    ["fri", "windows-1252"],
    ["wln", "windows-1252"],
    ["fur", "windows-1252"],
    ["cos", "windows-1252"],
    ["hsb", "ISO-8859-2"],
    ["gag", "windows-1254"],
  ])("on any paragraph of %s, which has no model, in %s", (code, encoding) => {
    const lines = encodable(paragraphs(code), encoding).filter((line) => /\P{ASCII}/u.test(line));
    expect(lines.length).toBeGreaterThan(10);
    expect(lines.filter((line) => verdictOn(line, encoding) === "wrong")).toEqual([]);
  });

  test.each([
    ["kor", "EUC-KR"],
    ["isl", "IBM850"],
    ["ukr", "KOI8-U"],
    ["ukr", "CP1125"],
    ["tur", "IBM857"],
    ["pol", "ISO-8859-2"],
    ["hun", "MacCentEuro"],
    ["hye", "ARMSCII-8"],
    ["kat", "Georgian-PS"],
    ["heb", "IBM862"],
    ["ell_monotonic", "IBM737"],
  ])("on %s when its encoding %s is kept from it", (code, encoding) => {
    const bytes = encode(encodable(paragraphs(code), encoding).slice(0, 6).join("\n"), encoding);
    const { encoding: answer, confidence } = detect(bytes, { exclude: [encoding] });
    expect(confidence < 0.5 || iconv.decode(bytes, answer as string) === iconv.decode(bytes, encoding)).toBe(true);
  });

  test("on Czech in a page that moves three of its letters", () => {
    const bytes = encode(encodable(paragraphs("ces"), "windows-1250").slice(0, 6).join("\n"), "windows-1250");
    const moved = new Map([..."ěřč"].map((letter, at) => [encode(letter, "windows-1250")[0], 0xe2 + at]));
    expect(detect(bytes.map((byte) => moved.get(byte) ?? byte)).confidence).toBeLessThan(0.5);
  });
});

test.each(["No", "Yes", "Open", "Total"])("%j padded with NULs is not UTF-16", (word) => {
  for (const width of [8, 16, 20, 31, 32, 64])
    expect(detect(joined(word.padEnd(width, "\0"))).encoding).toBe("US-ASCII");
});

test.each(["谢谢.doc", "圣诞.jpg", "小学.txt"])("GBK %s, if it is valid UTF-8, is doubted", (name) => {
  expect(verdictOn(name, "GBK")).not.toBe("wrong");
});

test.each(["谢谢.doc", "小学.txt", "目录.xls"])("GBK %s is valid UTF-8, and is not sure to be that", (name) => {
  const bytes = encode(name, "GBK");
  expect(isUtf8(bytes)).toBe(true);
  expect(detect(bytes).encoding).toBe("UTF-8");
  expect(detect(bytes).confidence).toBeLessThan(0.95);
});

test.each([
  ["a language", "ja"],
  ["an encoding", "euc-jp"],
])("prefer makes %s fifty times as likely", (_, hint) => {
  const odds = (options) => {
    const { candidates } = detect(encode("海", "EUC-JP"), { include: ["euc-jp", "gbk"], ...options });
    const share = (name) => candidates.find(({ encoding }) => encoding === name)?.confidence as number;
    return share("EUC-JP") / share("GBK");
  };
  expect(odds({ prefer: [hint] }) / odds({})).toBeCloseTo(50, -0.5);
});

test("UTF-8 beside a legacy encoding in one text is neither", () => {
  expect(detect(joined(encode(`${SENTENCES.ru}\n`, "KOI8-R"), "Größe ändern für München\n")).confidence).toBeLessThan(
    0.5,
  );
});

test("a page that we lack, with most letters elsewhere, is not taken for its sibling in some other language", () => {
  const text = `Sáng nay trời mưa rất lớn nên chuyến tàu đến muộn gần hai tiếng. Hành khách ngồi chờ trong phòng đợi, người thì đọc
    báo, người thì uống cà phê và trò chuyện về giá gạo ngoài chợ. Một cậu bé cứ hỏi mẹ bao giờ mới được gặp ông bà ngoại.
    Nhân viên nhà ga xin lỗi mọi người, phát nước miễn phí và hứa sẽ hoàn lại một phần tiền vé. Đến trưa thì nắng lên, đường
    ray được sửa xong, đoàn tàu chậm rãi lăn bánh qua những cánh đồng lúa chín vàng, những dòng sông đỏ nặng phù sa và các
    ngôi làng nhỏ nằm dưới chân núi. Buổi tối cả gia đình quây quần bên mâm cơm, kể cho nhau nghe chuyện học hành, công việc.`;
  expect(detect(encode(text, "TCVN"), { exclude: ["TCVN"] }).confidence).toBeLessThan(0.95);
});
