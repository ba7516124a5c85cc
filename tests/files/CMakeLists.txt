convc_test(files LINKS convc_files)
