import { formatNotice } from './codes/registry.ts';
import type { Packet, Reply, WireMessage } from './kernel.ts';

export function encodeRequest(request: object): Packet {
  const arrays: ArrayBufferView[] = [];
  const json = JSON.stringify(request, (_, value: unknown) => {
    if (ArrayBuffer.isView(value)) return { $array: arrays.push(value) - 1 };
    // JSON would turn these into null, which the core reads as "use the default".
    return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
  });
  return { json, arrays };
}

export function decodeReply({ result, error }: Reply): Reply {
  return { result: formatMessages(result), error };
}

/** Replaces each `WireMessage` in `value` with its sentence, in place. */
function formatMessages(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if ('$message' in value) {
    const { $message, details } = value as WireMessage;
    return formatNotice($message, details);
  }
  const fields = value as Record<string, unknown>;
  for (const key in fields) {
    if (typeof fields[key] === 'object') fields[key] = formatMessages(fields[key]);
  }
  return value;
}
