/** Child processes and their files, with limits, and never left behind. */
package org.goconform.toolchains.process;
