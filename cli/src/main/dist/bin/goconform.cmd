@echo off
rem Starts ..\lib\goconform.jar.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "WATCHED=-Dgoconform.launcher=0"
if "%~1"=="exec" set "WATCHED="
"%JAVA%" -XX:+UseSerialGC %WATCHED% %GOCONFORM_JAVA_OPTIONS% -jar "%~dp0..\lib\goconform.jar" %*
if errorlevel 9009 (
  echo goconform: needs Java 17 or later, in JAVA_HOME or on the PATH 1>&2
  exit /b 2
)
rem Any status of exec may be the program's own.
if not defined WATCHED exit /b %errorlevel%
rem Java exits with 1 when it cannot start, so goconform reports a violation as 101.
if %errorlevel% equ 101 exit /b 1
if %errorlevel% equ 1 exit /b 2
exit /b %errorlevel%
