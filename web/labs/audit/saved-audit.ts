import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { BiasLabError } from '../../engine/api.ts';
import { checkFileSize } from '../../import/limits.ts';
import { readFileBytes } from '../../scenes/reading/read-file.ts';
import fileMessages from './messages/files.gen.ts';
import { type Audit, TOOL_STEP_IDS, toolFields } from './state.ts';
import {
  AnswersSchema,
  createObjectSchema,
  FiniteNumberSchema,
  NameSchema,
  NamesSchema,
  PlainObjectSchema,
} from './validation.ts';

// A saved audit is a zip archive with two entries: the unmodified table file, and a JSON manifest of its settings.

const messages = fileMessages.savedAudit;

export const SAVED_AUDIT_EXTENSION = '.biaslab';
const FORMAT = 'biaslab-audit';
const VERSION = 2;
const MANIFEST_ENTRY = 'audit.json';
const TABLE_ENTRY = 'table';

const ToolSettingsSchema = createObjectSchema(
  Object.fromEntries(
    Object.entries(toolFields).map(([name, { validator }]) => [name, v.optional(validator ?? v.never())]),
  ),
);

/** Validates the entries, since `v.record` skips keys such as `constructor`. The engine checks each option's value. */
const ReadOptionsSchema = v.pipe(
  PlainObjectSchema,
  v.transform(Object.entries),
  v.array(v.tuple([NameSchema, v.union([NameSchema, NamesSchema, v.boolean(), FiniteNumberSchema])])),
);

const ManifestSchema = createObjectSchema({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  name: NameSchema,
  options: ReadOptionsSchema,
  answers: AnswersSchema,
  tools: createObjectSchema(v.entriesFromList(TOOL_STEP_IDS, v.optional(ToolSettingsSchema))),
  isConfidential: v.boolean(),
});

export const isSavedAudit = (file: File) => file.name.toLowerCase().endsWith(SAVED_AUDIT_EXTENSION);

export const getFileStem = (fileName: string) => fileName.replace(/\.[^.]*$/, '');

/** The part of the manifest that the user's settings determine. */
export function getManifestSettings({ work: { options, answers }, tools, isConfidential }: Audit) {
  const selectToolFields = (changes: object) =>
    Object.fromEntries(Object.entries(changes).filter(([name]) => name in toolFields));
  const toolSettings = Object.fromEntries(TOOL_STEP_IDS.map((id) => [id, selectToolFields(tools[id] ?? {})]));
  return { options, answers, tools: toolSettings, isConfidential };
}

export async function saveAudit(file: File, audit: Audit): Promise<File> {
  const manifest = { format: FORMAT, version: VERSION, name: file.name, ...getManifestSettings(audit) };
  // Level 0: compressing a large table would block the main thread.
  const archive = zipSync(
    {
      [MANIFEST_ENTRY]: strToU8(JSON.stringify(manifest, null, 2)),
      [TABLE_ENTRY]: await readFileBytes(file),
    },
    { level: 0 },
  );
  return new File([archive], getFileStem(file.name) + SAVED_AUDIT_EXTENSION, {
    type: 'application/octet-stream',
  });
}

function readArchive(bytes: Uint8Array) {
  let totalSize = 0;
  try {
    const entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        totalSize += originalSize;
        checkFileSize(totalSize);
        return name === MANIFEST_ENTRY || name === TABLE_ENTRY;
      },
    });
    return {
      storedManifest: JSON.parse(strFromU8(entries[MANIFEST_ENTRY] ?? new Uint8Array())),
      tableBytes: entries[TABLE_ENTRY],
    };
  } catch (error) {
    throw error instanceof BiasLabError ? error : new BiasLabError('file', messages.damaged);
  }
}

export async function openSavedAudit(file: File): Promise<Audit> {
  const { storedManifest, tableBytes } = readArchive(await readFileBytes(file));
  if (storedManifest?.format === FORMAT && storedManifest.version > VERSION)
    throw new BiasLabError('file', messages.tooNew({ version: String(storedManifest.version) }));
  const manifest =
    storedManifest?.version === 1
      ? { ...storedManifest, version: 2, tools: {}, isConfidential: false }
      : storedManifest;
  if (!tableBytes || !v.safeParse(ManifestSchema, manifest).success)
    throw new BiasLabError('file', messages.damaged);
  const { name, options, answers, tools, isConfidential } = manifest;
  return { work: { file: new File([tableBytes], name), options, answers }, tools, isConfidential };
}
