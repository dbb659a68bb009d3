package org.goconform.spec.symbols;

import org.goconform.spec.syntax.SourceFile;

/** A checked package of the library. */
public record Unit(String path, SourceFile syntax, TypeInfo types) {}
