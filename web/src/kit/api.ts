// HTTP calls, relative to the base that the server put in the page.
import { refusalText, type TextArgs } from "../text";
import { backend } from "./backend";

/** A refusal, or `unreachable`. Its `message` is ready to show. */
export class ApiError extends Error {
  readonly code: string;
  readonly status: number;

  constructor(status: number, refusal: { code: string; message?: string; args?: TextArgs }) {
    super(refusalText(refusal));
    this.code = refusal.code;
    this.status = status;
  }
}

export interface Call {
  /** GET, or POST when there is a body. */
  method?: string;
  json?: unknown;
  body?: BodyInit;
  token?: string | null;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export function url(path: string): string {
  return new URL(path, document.baseURI).href;
}

/** The successful response, for reading as a stream. Throws `ApiError`. */
export async function request(path: string, call: Call = {}): Promise<Response> {
  const headers = new Headers(call.headers);
  if (call.token) headers.set("Authorization", `Bearer ${call.token}`);
  if (call.json !== undefined) headers.set("Content-Type", "application/json");
  const body = call.json === undefined ? call.body : JSON.stringify(call.json);
  const method = call.method ?? (body === undefined ? "GET" : "POST");
  const response = await backend.fetch(url(path), { method, headers, body, signal: call.signal }).catch(() => {
    throw new ApiError(0, { code: "unreachable" });
  });
  if (response.ok) return response;
  // A proxy in between answers with a page of its own, not with our JSON.
  const fromProxy = { code: response.status === 413 ? "proxy_limit" : "unreachable" };
  throw new ApiError(response.status, await response.json().catch(() => fromProxy));
}

/** The decoded answer. Throws `ApiError`. */
export async function api<T>(path: string, call?: Call): Promise<T> {
  return (await request(path, call)).json();
}
