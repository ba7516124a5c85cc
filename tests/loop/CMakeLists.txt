convc_test(loop LINKS convc_loop)
