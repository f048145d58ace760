package io.wordladder.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Sound inputs, damaged at random from a fixed seed: the short run of a fuzz target. */
public final class Mutations {

    private Mutations() {}

    public static Stream<byte[]> of(List<String> samples, List<String> fragments, int count) {
        Random random = new Random(8);
        return Stream.generate(() -> {
                    byte[] bytes = samples.get(random.nextInt(samples.size())).getBytes(UTF_8);
                    for (int edits = random.nextInt(3); edits >= 0; edits--) {
                        byte[] inserted = random.nextInt(4) == 0
                                ? new byte[] {(byte) random.nextInt()}
                                : fragments
                                        .get(random.nextInt(fragments.size()))
                                        .getBytes(UTF_8);
                        int from = random.nextInt(bytes.length + 1);
                        int to = Math.min(bytes.length, from + random.nextInt(4));
                        ByteArrayOutputStream edited = new ByteArrayOutputStream();
                        edited.write(bytes, 0, from);
                        edited.writeBytes(inserted);
                        edited.write(bytes, to, bytes.length - to);
                        bytes = edited.toByteArray();
                    }
                    return bytes;
                })
                .limit(count);
    }
}
