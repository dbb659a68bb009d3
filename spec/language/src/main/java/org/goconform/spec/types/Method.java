package org.goconform.spec.types;

/**
 * A method of a defined type or of an interface.
 *
 * @param name as for a {@link StructType.Field}
 * @param signature without the receiver
 */
public record Method(String name, FuncType signature, boolean pointerReceiver) {
  @Override
  public String toString() {
    return name + signature.toString().substring("func".length());
  }
}
