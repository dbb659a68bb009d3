/** Runs guest code: interprets what is cold, and translates what is hot to JVM bytecode. */
package org.goconform.sh4.engine;
