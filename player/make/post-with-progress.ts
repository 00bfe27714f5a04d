/** Stands in for `fetch`, which cannot tell how much of a body has left. `onProgress` gets a share from 0 to 1. */
export function postWithProgress(
  url: string,
  body: Blob | undefined,
  onProgress: (share: number) => void,
): Promise<Response> {
  const post = new XMLHttpRequest();
  return new Promise((resolve, reject) => {
    post.upload.onprogress = ({ loaded, total }) => total > 0 && onProgress(loaded / total);
    post.onload = () => resolve(new Response(post.response, { status: post.status }));
    post.onerror = post.onabort = reject;
    post.open('POST', url);
    post.responseType = 'arraybuffer';
    post.send(body);
  });
}
