package org.goconform.spec.types;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A defined type, which is identical to itself alone. */
public final class Named implements Type {
  /** The dynamic type of what {@code recover} returns for a run-time panic; it holds the text. */
  public static final Named RUNTIME_ERROR = new Named("runtime.Error").define(Basic.STRING);

  private final String name;
  private @Nullable Type underlying;

  public Named(String name) {
    this.name = name;
  }

  /** Completes the type. This is a second step because a type may refer to itself. */
  public Named define(Type type) {
    underlying = type.underlying();
    return this;
  }

  public boolean isDefined() {
    return underlying != null;
  }

  @Override
  public Type underlying() {
    return Objects.requireNonNull(underlying, name);
  }

  @Override
  public boolean comparable() {
    return underlying().comparable();
  }

  @Override
  public String toString() {
    return name;
  }
}
