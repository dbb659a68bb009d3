package org.goconform.guest.images;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.goconform.toolchains.process.Cache;

/**
 * Keeps the last image that was linked for each archive, so that rebuilding an archive all day does
 * not fill the disk. A file starts with a digest of the inputs and the image, so one that is stale,
 * damaged or half written is never used.
 */
record LinkCache(Path folder) {
  private static final int DIGEST_BYTES = 32;

  static LinkCache usual() {
    return new LinkCache(Cache.folder().resolve("links"));
  }

  byte[] get(String subject, List<byte[]> inputs, Supplier<byte[]> linker) {
    byte[] name = digest(List.of(), subject.getBytes(StandardCharsets.UTF_8));
    Path file = folder.resolve(HexFormat.of().formatHex(name));
    return read(file, inputs).orElseGet(() -> write(file, inputs, linker.get()));
  }

  private static Optional<byte[]> read(Path file, List<byte[]> inputs) {
    try {
      byte[] kept = Files.readAllBytes(file);
      byte[] image = Arrays.copyOfRange(kept, Math.min(DIGEST_BYTES, kept.length), kept.length);
      return Arrays.equals(Arrays.copyOf(kept, DIGEST_BYTES), digest(inputs, image))
          ? Optional.of(image)
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private byte[] write(Path file, List<byte[]> inputs, byte[] image) {
    ByteBuffer kept = ByteBuffer.allocate(DIGEST_BYTES + image.length);
    try {
      Files.createDirectories(folder);
      Files.write(file, kept.put(digest(inputs, image)).put(image).array());
    } catch (IOException e) {
      // A read-only home costs only the time of linking again.
      return image;
    }
    return image;
  }

  static byte[] digest(List<byte[]> first, byte[] last) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      first.forEach(digest::update);
      return digest.digest(last);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
