package org.goconform.spec.ir;

import java.util.List;
import org.goconform.spec.types.FuncType;

/** A declared function or a function literal. */
public final class Function {
  private final FuncType type;
  private final List<Variable> parameters;
  private final List<Variable> results;
  private List<Stmt> body = List.of();
  private boolean wrapper;
  private String libraryName = "";

  /** Takes a variable for every parameter and result, whether or not the source names it. */
  public Function(FuncType type, List<Variable> parameters, List<Variable> results) {
    this.type = type;
    this.parameters = parameters;
    this.results = results;
  }

  /** Gives the function its body. This is a second step because a function may call itself. */
  public void define(List<Stmt> statements) {
    body = statements;
  }

  public FuncType type() {
    return type;
  }

  public List<Variable> parameters() {
    return parameters;
  }

  public List<Variable> results() {
    return results;
  }

  public List<Stmt> body() {
    return body;
  }

  /** Whether it only passes a call on, so that {@code recover} looks through it. */
  public boolean isWrapper() {
    return wrapper;
  }

  public void markWrapper() {
    wrapper = true;
  }

  /** Whether it belongs to the library, where every statement has the line 0. */
  public boolean isLibrary() {
    return !libraryName.isEmpty();
  }

  /** Such as {@code fmt.Println}, also for a literal inside it; empty outside the library. */
  public String name() {
    return libraryName;
  }

  public void markLibrary(String name) {
    libraryName = name;
  }
}
