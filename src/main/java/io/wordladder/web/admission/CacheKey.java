package io.wordladder.web.admission;

import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * Stands for a question by the hash of its JSON, so that a key is small and quick to compare, however long the question
 * is.
 */
public record CacheKey(String sha256) {

    public static CacheKey of(@Nullable Object... parts) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        JsonMapper.shared().writeValue(new DigestOutputStream(OutputStream.nullOutputStream(), digest), parts);
        return new CacheKey(HexFormat.of().formatHex(digest.digest()));
    }
}
