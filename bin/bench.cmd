@echo off
setlocal
set "python=python"
where /q py && set "python=py -3"
%python% "%~dp0launch.py" bench %*
