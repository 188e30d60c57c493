refusal-not-on-shelf = That is no longer on the shelf.
refusal-deck-link = This link leads to no deck. Its owner may have deleted it, or the link was cut short.
refusal-pack-full = A pack holds at most { $limit } pictures. Start another pack.
refusal-picture-too-many-pixels = This picture has over { $limit } megapixels. Send a smaller copy, or a screenshot of it.
refusal-picture-heic = This photo is in HEIC, which cannot be read here. On an iPhone, pick it from the photo library, which sends it as JPEG. Elsewhere, save it as JPEG first.
refusal-picture-unknown = This is no picture that can be read here. Save it as JPEG, PNG, WebP, AVIF, GIF or BMP.
refusal-picture-damaged = This picture is damaged or cut short. Save it again, then try once more.
