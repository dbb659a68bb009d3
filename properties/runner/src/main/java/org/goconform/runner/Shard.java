package org.goconform.runner;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.goconform.spec.CannotRun;

/** Part {@code index} of {@code count}, counted from 1. The rules are dealt out in turn. */
public record Shard(int index, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  public Shard {
    if (index < 1 || index > count) {
      throw new CannotRun("shard " + index + "/" + count + " is not I/N with 1 <= I <= N");
    }
  }

  /** Reads {@code I/N}. */
  public static Shard parse(String text) {
    Matcher parts = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(text.strip());
    if (!parts.matches()) {
      throw new CannotRun("'" + text + "' is not a shard such as 2/4");
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /** This shard's share. */
  public <T> List<T> of(List<T> all) {
    return IntStream.range(0, all.size())
        .filter(i -> i % count == index - 1)
        .mapToObj(all::get)
        .toList();
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
