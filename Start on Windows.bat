@echo off
rem A double click on this file starts Parlour.
setlocal
title Parlour
pushd "%~dp0"
if not exist run.py goto packed

rem Where there is no Python, Windows has a "python" that only advertises it, and that fails this check.
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul && goto start
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul && goto start

echo Parlour needs Python 3.11 or newer, which is free.
echo Get it from https://www.python.org/downloads/ and then double-click this file again.
goto wait

:packed
echo Unpack the download first: right-click the zip file, and choose "Extract All".
echo Then double-click this file in the new folder.
goto wait

:start
%PYTHON% run.py %* && exit /b

:wait
pause
exit /b 1
