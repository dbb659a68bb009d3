/** The targets that our evaluator drives, the Java reference among them. */
package org.goconform.reference;
