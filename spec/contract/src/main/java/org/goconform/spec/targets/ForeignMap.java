package org.goconform.spec.targets;

/**
 * A map that was not read, because it is not laid out as the target's profile says.
 *
 * @param reason how the layout differs, as a whole sentence for a report
 */
public record ForeignMap(String reason) implements MapDump {
  @Override
  public int seed() {
    return 0;
  }
}
