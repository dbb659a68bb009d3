/** Go compilers and interpreters on this machine as targets. */
package org.goconform.toolchains;
