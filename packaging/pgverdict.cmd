@echo off
rem Starts pgverdict from its folder. JAVA_HOME chooses the Java; PGVERDICT_JAVA_OPTS adds options for it.
setlocal
set "HERE=%~dp0."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem A Java older than 17 refuses this option.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 (
  echo pgverdict: Java 17 or newer is missing. Install it, or set JAVA_HOME to it. 1>&2
  exit /b 2
)

"%JAVA%" "@%HERE%\lib\java.options" -cp "%HERE%\lib\*;%HERE%\lib\javafx\win\*" "-Dpgverdict.home=%HERE%" %PGVERDICT_JAVA_OPTS% pgverdict.app.Main %*
exit /b %ERRORLEVEL%
